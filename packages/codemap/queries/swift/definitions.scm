(class_declaration declaration_kind: "extension" name: (_) @name @owner) @definition.impl
(class_declaration declaration_kind: "struct" name: (_) @name) @definition.struct
(class_declaration declaration_kind: "enum" name: (_) @name) @definition.enum
(class_declaration name: (_) @name) @definition.class
(protocol_declaration name: (_) @name) @definition.interface
(enum_entry name: (simple_identifier) @name) @definition.variant
(typealias_declaration name: (type_identifier) @name) @definition.type
[
  (function_declaration "func" . (simple_identifier) @name)
  (protocol_function_declaration "func" . (simple_identifier) @name)
  (init_declaration "init" @name)
] @definition.function
(protocol_property_declaration (pattern bound_identifier: (_) @name) (type_annotation)? @type) @definition.field

(inheritance_specifier inherits_from: (_) @base)
[(comment) (multiline_comment)] @comment
(attribute) @decorator
(import_declaration) @import
