function test_session()
% Help, the choice of device, clearing, and the bound on plans.
for name = {'fft', 'ifft', 'fft2', 'ifft2', 'fftn', 'ifftn', 'conv2', 'devices', 'speed'}
    assert(~isempty(strfind(evalc(['help clfft.' name{1}]), ['CLFFT.' upper(name{1})])));
end

list = clfft.devices();
assert(~isempty(strfind(evalc('clfft.devices'), list(1).name)));
assert(getfield(clfft.devices(0), 'name'), list(1).name);
transform_once();
assert(getfield(clfft.devices('host'), 'type'), 'host');
transform_once();
clear all;
assert(getfield(clfft.internal.gateway('device'), 'type'), 'host');

% A new shape at every call.
assert_flat_memory(@(k) clfft.fft2(1i, 10 + mod(k, 45), 10 + floor(k / 45)), 2000);

clfft.devices(0);
transform_once();
clear all;
clear functions;
transform_once();
X = rand(16);
assert_flat_memory(@(k) clfft.internal.gateway('transform', X, [16 16], [true true], 'symmetric'), 10000);
end

function transform_once()
X = magic(6);
assert_same(clfft.fft2(X), fft2(X), 'fft2');
end
