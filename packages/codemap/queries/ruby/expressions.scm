[(identifier) (constant) (self) (instance_variable)] @identifier
(scope_resolution scope: (_) @inner name: (_) @name) @member
(call receiver: (_) @inner method: (_) @_new @ignore (#eq? @_new "new")) @call
(call receiver: (_) @owner method: (_) @name (#not-eq? @name "new")) @call
(call !receiver method: (_) @name) @call
(parenthesized_statements) @same
[(string) (array) (hash)] @builtin
