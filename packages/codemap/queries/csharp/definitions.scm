[(class_declaration name: (_) @name) (record_declaration name: (_) @name)] @definition.class
(struct_declaration name: (_) @name) @definition.struct
(interface_declaration name: (_) @name) @definition.interface
(enum_declaration name: (_) @name) @definition.enum
(enum_member_declaration name: (_) @name) @definition.variant
(delegate_declaration name: (_) @name) @definition.type
(method_declaration returns: (_) @type name: (_) @name) @definition.method
(constructor_declaration name: (_) @name) @definition.method
(local_function_statement name: (_) @name) @definition.function
(property_declaration name: (_) @name accessors: (_)? @body) @definition.field
[
  (field_declaration (variable_declaration type: (_) @type (variable_declarator name: (_) @name)))
  (event_field_declaration (variable_declaration type: (_) @type (variable_declarator name: (_) @name)))
] @definition.field
(record_declaration (parameter_list (parameter name: (_) @name) @definition.field))

(base_list [(identifier) (generic_name) (qualified_name)] @base)
(comment) @comment
(attribute_list) @decorator
[(namespace_declaration name: (_) @package @ignore) (file_scoped_namespace_declaration name: (_) @package @ignore)]
(using_directive) @import
