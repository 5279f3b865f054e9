function C = conv2(varargin)
%CLFFT.CONV2  Two-dimensional convolution by FFT on an OpenCL device.
%   C = clfft.conv2(A, B) convolves the matrices A and B.
%   C = clfft.conv2(u, v, A) convolves the columns of A with the vector u, and its rows with v.
%   C = clfft.conv2(..., shape) returns a part of the result:
%     'full'   all of it (the default)
%     'same'   the middle, of the size of A
%     'valid'  what needs no zeros beyond the edges of A
%
%   C is single if any input is. Rounding errors are relative to the whole of C, so whole numbers
%   do not stay exactly whole. An FFT would spread a NaN or Inf to every element, so input that has
%   one goes to the built-in conv2.
%
%   See also clfft.fft2, clfft.devices.
name = 'clfft.conv2';
[shape, matrices] = clfft.internal.last_word(name, varargin, {'full', 'same', 'valid'});
clfft.internal.check_count(name, matrices, 2, 3);
[A, B] = signal_and_filter(name, matrices);

if isempty(A) || isempty(B)
    C = zeros(size(A) * strcmp(shape, 'same'), class(A));
elseif strcmp(shape, 'valid') && any(size(B) > size(A))
    C = zeros(max(size(A) - size(B) + 1, 0), class(A));
elseif ~all(isfinite(A(:))) || ~all(isfinite(B(:)))
    C = builtin('conv2', A, B, shape);
else
    C = convolve(A, B, shape);
end
end

function [A, B] = signal_and_filter(name, matrices)
matrices = cellfun(@(X) clfft.internal.as_float(name, X), matrices, 'UniformOutput', false);
if ~all(cellfun(@ismatrix, matrices))
    error('clfft:badDimension', '%s: the inputs must have two dimensions.', name);
end
if numel(matrices) == 2
    [A, B] = matrices{:};
elseif isvector(matrices{1}) && isvector(matrices{2})
    A = matrices{3};
    B = matrices{1}(:) * matrices{2}(:).';
else
    error('clfft:badDimension', '%s: u and v must be vectors.', name);
end
if isa(A, 'single') || isa(B, 'single')
    A = single(A);
    B = single(B);
end
end

function C = convolve(A, B, shape)
% 'same' starts at floor(m/2) here, but at floor((m-1)/2) in the library. They agree for an odd m.
odd_size = size(B) + 1 - mod(size(B), 2);
if strcmp(shape, 'same') && any(odd_size > size(B))
    B(odd_size(1), odd_size(2)) = 0;
end
weights = B;
if ~isreal(A) || ~isreal(B)
    weights = [real(B(:)), imag(B(:))].';
end
C = clfft.internal.gateway('convolve', A, weights, size(B), shape);
end
