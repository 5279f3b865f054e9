function test_no_double()
% Run on a device whose double precision is switched off.
for X = {magic(4), int8(magic(4)), true(4)}
    assert_raises('clfft:noDouble', @() clfft.fft2(X{1}), 'single(X)');
    assert_raises('clfft:noDouble', @() clfft.conv2(X{1}, X{1}), 'clfft.devices');
end
assert_same(clfft.fft2(single(magic(4))), fft2(single(magic(4))), 'single');
end
