function assert_raises(identifier, call, words)
% CALL must fail with that identifier, and with WORDS in its message.
try
    call();
catch failure
    assert(strcmp(failure.identifier, identifier), '%s: %s (%s)', func2str(call), failure.identifier, failure.message);
    assert(nargin < 3 || ~isempty(strfind(failure.message, words)), '%s: %s', func2str(call), failure.message);
    return;
end
error('%s did not fail', func2str(call));
end
