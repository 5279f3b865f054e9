function test_refusals()
% Bad input raises an ordinary error, and leaves the session as it was.
X = magic(4);
for name = {'fft', 'ifft', 'fft2', 'ifft2', 'fftn', 'ifftn'}
    f = str2func(['clfft.' name{1}]);
    for bad = {'text', {1, 2}, struct('a', 1), @sin}
        assert_raises('clfft:badType', @() f(bad{1}), class(bad{1}));
    end
    for bad = {-1, NaN, Inf, 2.5, 1e300, 3i, {4}, struct(), [1 -2], ones(2)}
        assert_raises('clfft:badSize', @() f(X, bad{1}), 'whole number');
    end
    assert_raises('clfft:argumentCount', @() f(), name{1});
    assert_raises('clfft:argumentCount', @() f(X, 4, 1, 1), name{1});
end
for bad = {0, -1, NaN, 1.5, 1e12, [1 2], 'a'}
    assert_raises('clfft:badDimension', @() clfft.fft(X, [], bad{1}), 'dim');
end
assert_raises('clfft:tooLarge', @() clfft.fft(X, 1e13), 'bytes');
assert_raises('clfft:tooLarge', @() clfft.ifft2(X, 2^40, 2^40));
assert_raises('clfft:tooLarge', @() clfft.fft2([], 1e7, 1e7));
assert_raises('clfft:tooLarge', @() clfft.fftn(X, 2^48 * ones(1, 30)));
assert_raises('clfft:badDimension', @() clfft.fftn(ones(2 * ones(1, 9))), 'At most 8');
assert_raises('clfft:badOption', @() clfft.ifft(X, 'hermitian'), 'symmetric');
assert_raises('clfft:badSize', @() clfft.fft(X, 'symmetric'));

assert_raises('clfft:argumentCount', @() clfft.conv2(X));
assert_raises('clfft:argumentCount', @() clfft.conv2(X, X, X, X));
assert_raises('clfft:badOption', @() clfft.conv2(X, X, 'middle'), 'valid');
assert_raises('clfft:badType', @() clfft.conv2({X}, X));
assert_raises('clfft:badDimension', @() clfft.conv2(ones(2, 2, 2), X));
assert_raises('clfft:badDimension', @() clfft.conv2(X, X, X), 'vectors');

assert_raises('clfft:noDevice', @() clfft.devices('no such device'), 'clfft.devices');
assert_raises('clfft:noDevice', @() clfft.devices(999));
assert_raises('clfft:badType', @() clfft.devices({}));
assert_raises('clfft:argumentCount', @() clfft.devices(0, 0));

assert_raises('clfft:argumentCount', @() clfft.internal.gateway());
assert_raises('clfft:badOption', @() clfft.internal.gateway(X));
assert_raises('clfft:badType', @() clfft.internal.gateway('transform', {}, [4 4], [true true], 'forward'));
assert_raises('clfft:badType', @() clfft.internal.gateway('convolve', X, 1, [4 4], 'full'));

assert(X, magic(4));
assert_same(clfft.fft2(X), fft2(X), 'after the errors');
end
