function test_no_platform()
% Run with no OpenCL platform.
assert(isempty(clfft.devices()));
assert_raises('clfft:noDevice', @() clfft.fft(1:4), 'host');
clfft.devices('host');
assert_same(clfft.fft(1:4), fft(1:4), 'on the host');
end
