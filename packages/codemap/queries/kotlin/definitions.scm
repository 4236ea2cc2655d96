(class_declaration "interface" name: (_) @name (class_body)? @body) @definition.interface
(class_declaration name: (_) @name (enum_class_body) @body) @definition.enum
(class_declaration name: (_) @name (class_body)? @body) @definition.class
(object_declaration name: (_) @name (class_body)? @body) @definition.class
(enum_entry . (identifier) @name) @definition.variant
(type_alias type: (_) @name (user_type)? @value) @definition.type
(function_declaration name: (_) @name (function_body)? @body) @definition.function
(function_declaration (user_type) @owner . name: (_) @name) @definition.function
(function_declaration name: (_) @name (function_value_parameters) . [(user_type) (nullable_type)] @type) @definition.function
(secondary_constructor "constructor" @name (block)? @body) @definition.method
(class_parameter ["val" "var"] (identifier) @name . (_) @type) @definition.field

(delegation_specifier [(user_type) @base (constructor_invocation (user_type) @base)])
[(line_comment) (block_comment)] @comment
(annotation) @decorator
(package_header (qualified_identifier) @package) @ignore
(import) @import
