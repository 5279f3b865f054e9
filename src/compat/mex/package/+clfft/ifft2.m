function Y = ifft2(varargin)
%CLFFT.IFFT2  Two-dimensional inverse discrete Fourier transform on an OpenCL device.
%   X = clfft.ifft2(Y) and clfft.ifft2(Y, M, N) undo clfft.fft2, and divide by M*N.
%   X is real if every page of Y is exactly conjugate-symmetric.
%   X = clfft.ifft2(..., 'symmetric') takes Y to be so, and ignores the second half of its columns.
%
%   See also clfft.fft2, clfft.ifft, clfft.ifftn.
Y = clfft.internal.transform('clfft.ifft2', 'inverse', 'pages', varargin);
end
