[(simple_identifier) (type_identifier) (self_expression) (super_expression)] @identifier
[(value_argument_label) @ignore (parameter external_name: (_) @ignore)]
(navigation_expression target: (_) @inner suffix: (navigation_suffix suffix: (_) @name)) @member
(call_expression . (_) @inner) @call
(constructor_expression constructed_type: (_) @inner) @call
(array_type (_) @inner) @list
(user_type . (type_identifier) @inner .) @same
(user_type . (type_identifier) @inner . (type_arguments) @items) @generic
[(type_annotation) (optional_type) (try_expression) (await_expression) (as_expression)] @same
(postfix_expression target: (_) @inner) @same
(line_string_literal) @builtin
