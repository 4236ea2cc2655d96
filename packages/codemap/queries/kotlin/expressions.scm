[(identifier) (this_expression) (super_expression)] @identifier
(value_argument (identifier) @ignore "=")
(navigation_expression . (_) @inner (identifier) @name .) @member
(call_expression . (_) @inner) @call
(constructor_invocation . (_) @inner) @call
(index_expression . (_) @inner) @element
(user_type . (identifier) @inner .) @same
(user_type . (identifier) @inner (identifier) @name .) @member
(user_type . (identifier) @inner . (type_arguments) @items) @generic
[(nullable_type) (type_projection) (parenthesized_expression) (unary_expression) (as_expression)] @same
(string_literal) @builtin
