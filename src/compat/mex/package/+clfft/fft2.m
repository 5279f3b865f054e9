function Y = fft2(varargin)
%CLFFT.FFT2  Two-dimensional discrete Fourier transform on an OpenCL device.
%   Y = clfft.fft2(X) transforms the matrix X, or each page X(:, :, k) of an array.
%   Y = clfft.fft2(X, M, N) first cuts each page to M by N, or pads it with zeros.
%
%   Single input gives single. Any other numeric or logical input gives double.
%
%   See also clfft.ifft2, clfft.fft, clfft.conv2, clfft.devices.
Y = clfft.internal.transform('clfft.fft2', 'forward', 'pages', varargin);
end
