function Y = fftn(varargin)
%CLFFT.FFTN  N-dimensional discrete Fourier transform on an OpenCL device.
%   Y = clfft.fftn(X) transforms X along every dimension.
%   Y = clfft.fftn(X, sz) first cuts X to the size sz, or pads it with zeros.
%
%   At most 8 dimensions may be longer than 1.
%
%   See also clfft.ifftn, clfft.fft2, clfft.devices.
Y = clfft.internal.transform('clfft.fftn', 'forward', 'whole', varargin);
end
