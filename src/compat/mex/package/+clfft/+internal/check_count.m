function check_count(name, given, least, most)
% Refuses too few or too many arguments.
if numel(given) < least || numel(given) > most
    error('clfft:argumentCount', '%s: expected %d to %d arguments, but got %d. See "help %s".', ...
          name, least, most, numel(given), name);
end
end
