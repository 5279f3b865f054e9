function [word, given] = last_word(name, given, words)
% Takes one of WORDS, in any letter case, off the end of the GIVEN arguments. The first is the default.
word = words{1};
if numel(given) < 2 || ~ischar(given{end}), return; end
if ~isrow(given{end}) || ~any(strcmpi(given{end}, words))
    error('clfft:badOption', '%s: the option must be one of: %s.', name, strjoin(words, ', '));
end
word = lower(given{end});
given(end) = [];
end
