function Y = fft(varargin)
%CLFFT.FFT  Discrete Fourier transform on an OpenCL device.
%   Y = clfft.fft(X) transforms X along its first dimension whose length is not 1.
%   Y = clfft.fft(X, n) first cuts that dimension to n, or pads it with zeros.
%   Y = clfft.fft(X, n, dim) works along dimension dim. n may be [].
%
%   Single input gives single. Any other numeric or logical input gives double.
%
%   See also clfft.ifft, clfft.fft2, clfft.fftn, clfft.devices.
Y = clfft.internal.transform('clfft.fft', 'forward', 'lines', varargin);
end
