function Y = ifft(varargin)
%CLFFT.IFFT  Inverse discrete Fourier transform on an OpenCL device.
%   X = clfft.ifft(Y), clfft.ifft(Y, n) and clfft.ifft(Y, n, dim) undo clfft.fft, and divide by n.
%   X is real if Y is exactly conjugate-symmetric.
%   X = clfft.ifft(..., 'symmetric') takes Y to be so, and ignores its second half.
%
%   See also clfft.fft, clfft.ifft2, clfft.ifftn.
Y = clfft.internal.transform('clfft.ifft', 'inverse', 'lines', varargin);
end
