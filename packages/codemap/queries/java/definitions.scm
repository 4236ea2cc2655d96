[(class_declaration name: (_) @name) (record_declaration name: (_) @name)] @definition.class
[(interface_declaration name: (_) @name) (annotation_type_declaration name: (_) @name)] @definition.interface
(enum_declaration name: (_) @name) @definition.enum
(enum_constant name: (_) @name) @definition.variant
[
  (method_declaration name: (_) @name)
  (constructor_declaration name: (_) @name)
  (compact_constructor_declaration name: (_) @name)
] @definition.method
[
  (field_declaration declarator: (variable_declarator name: (_) @name))
  (constant_declaration declarator: (variable_declarator name: (_) @name))
] @definition.field
(record_declaration parameters: (formal_parameters (formal_parameter name: (_) @name) @definition.field))

[(superclass (_) @base) (super_interfaces (type_list (_) @base)) (extends_interfaces (type_list (_) @base))]
[(line_comment) (block_comment)] @comment
[(annotation) (marker_annotation)] @decorator
(package_declaration [(identifier) (scoped_identifier)] @package) @ignore
(import_declaration) @import
