function assert_flat_memory(call, count)
% After a warm-up, COUNT calls of CALL(k) must not grow the process by 4 MiB.
for k = 1:count / 10, call(k); end
before = memory().ram_used_octave;
for k = 1:count, call(k); end
growth = memory().ram_used_octave - before;
fprintf('%d calls of %s: %+d KiB\n', count, func2str(call), growth / 1024);
assert(growth < 4 * 2^20);
end
