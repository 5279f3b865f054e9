function test_differences()
% Where we follow MATLAB's documentation, and Octave's built-ins cannot be the reference.
rand('state', 2);
for kind = {'double', 'single'}
    real_round_trips(kind{1});
end
symmetric_flag();

X = sample('complex double', [3 4]);
assert(clfft.fft(X, [], 5), X);
assert(clfft.fft(X, 2, 3), cat(3, X, X));
assert_same(clfft.fft2(X, [], []), fft2(X), 'default lengths');
assert(clfft.fft(int8([1; 2]), 1), 1);
assert(clfft.fft2(zeros(0, 3)), zeros(0, 3));
assert(clfft.fft2(X, 0, 5), zeros(0, 5));
assert(clfft.ifft2(single([]), 2, 3), zeros(2, 3, 'single'));
assert(clfft.fftn(zeros(0, 3)), zeros(0, 3));
assert(size(clfft.fftn(X, [3 4 2])), [3 4 2]);
assert(clfft.conv2(X, [], 'same'), zeros(3, 4));
assert(clfft.conv2([], X), []);
assert(clfft.conv2([1 2 NaN 4 5 6], [1 1]), [1 3 NaN NaN 9 11 6]);
assert_same(clfft.fft(1:8), fft(1:8), 'a range');
assert_same(clfft.fft2(eye(5), 6, 7), fft2(full(eye(5)), 6, 7), 'a diagonal matrix');
assert(all(isnan(clfft.fft([1 NaN 3 4 5]))));
end

function real_round_trips(kind)
for shape = {[100 77], [8 6], [7 9], [1 10], [6 5 4], [5 4 3 2]}
    X = sample(kind, shape{1});
    label = sprintf('round trip of %s %s', kind, mat2str(shape{1}));
    assert_same(clfft.ifft(clfft.fft(X)), X, label);
    assert_same(clfft.ifft(clfft.fft(X, [], 2), [], 2), X, label);
    assert_same(clfft.ifft2(clfft.fft2(X)), X, label);
    assert_same(clfft.ifftn(clfft.fftn(X)), X, label);
    assert_same(clfft.ifft2(clfft.ifft2(X)), real(ifft2(ifft2(X))), label);
end
end

function symmetric_flag()
X = sample('double', [10 7 2]);
nearly = fft2(X) .* (1 + 1e-17i);
assert(~isreal(clfft.ifft2(nearly)) && ~isreal(clfft.ifft2(nearly, 'nonsymmetric')));
assert_same(clfft.ifft2(nearly, 'symmetric'), X, 'ifft2 symmetric');
assert_same(clfft.ifftn(fftn(X), size(X), 'Symmetric'), X, 'ifftn symmetric');

half = fft(X);
half(7:end, :, :) = NaN;
assert_same(clfft.ifft(half, 'symmetric'), X, 'the second half is ignored');
assert_same(clfft.ifft(half(1:6, :, :), 10, 1, 'symmetric'), X, 'the second half may be absent');

% Symmetry is judged after cutting or padding.
assert(isreal(clfft.ifft([1, 2 + 1i, 2 - 1i, 7i], 3)));
assert(~isreal(clfft.ifft([1, 2 + 1i, 2 - 1i], 4)));
end
