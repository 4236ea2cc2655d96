(function_item name: (_) @name) @definition.function
(function_signature_item name: (_) @name) @definition.function
(struct_item name: (_) @name) @definition.struct
(union_item name: (_) @name) @definition.struct
(enum_item name: (_) @name) @definition.enum
(enum_variant name: (_) @name) @definition.variant
(field_declaration name: (_) @name) @definition.field
(trait_item name: (_) @name) @definition.trait
(type_item name: (_) @name) @definition.type
(associated_type name: (_) @name) @definition.type
(const_item name: (_) @name) @definition.constant
(static_item name: (_) @name) @definition.variable
(mod_item name: (_) @name body: (_)) @definition.module
(macro_definition name: (_) @name) @definition.macro
(impl_item type: (_) @name @owner) @definition.impl

(impl_item trait: (_) @base)
(trait_item bounds: (trait_bounds (_) @base))
[(line_comment) (block_comment)] @comment
(attribute_item) @decorator @ignore
(inner_attribute_item) @ignore
[(use_declaration) (extern_crate_declaration) (mod_item !body)] @import
([
  (source_file (attribute_item (attribute (identifier) @_path value: (_ (string_content) @value))) . (mod_item !body) @import)
  (source_file (attribute_item (attribute (identifier) @_path value: (_ (string_content) @value))) . (attribute_item) . (mod_item !body) @import)
]
  (#eq? @_path "path"))
