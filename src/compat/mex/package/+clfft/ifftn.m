function Y = ifftn(varargin)
%CLFFT.IFFTN  N-dimensional inverse discrete Fourier transform on an OpenCL device.
%   X = clfft.ifftn(Y) and clfft.ifftn(Y, sz) undo clfft.fftn, and divide by the number of elements.
%   X is real if Y is exactly conjugate-symmetric.
%   X = clfft.ifftn(..., 'symmetric') takes Y to be so, and ignores half of its last dimension.
%
%   See also clfft.fftn, clfft.ifft2.
Y = clfft.internal.transform('clfft.ifftn', 'inverse', 'whole', varargin);
end
