function modes = flow_start(name, kx, ky)
% The modes of a starting vorticity, with an energy of 1/4. They are those of the C solver.
squared = kx.^2 + ky.^2;
switch name
    case 'taylor-green', modes = -kx .* ky .* (squared == 2);
    case 'vortex', modes = (-1) .^ (kx + ky) .* exp(-kx.^2 / 4 - ky.^2 / 64) .* (squared > 0);
    case 'turbulence'
        modes = squared .* exp(-squared / 64) .* exp(2i * pi * (scrambled(kx, ky) - scrambled(-kx, -ky)));
end
energy = sum(abs(modes(:)).^2 ./ max(squared(:), 1)) / 2;
modes = modes * 0.5 / sqrt(energy);
end

function turns = scrambled(kx, ky)
% Every number here is below 2^53, so doubles hold it exactly.
prime = 67108859;
hash = mod(7919 * (kx + 20000) + 1299709 * (ky + 20000), prime);
for pass = 1:3
    hash = mod(hash .* hash + 12345, prime);
end
turns = hash / prime;
end
