//! The uses of structs and enums: naming, matching and building them.

use anyhow::Result;
use rustdoc_types::{
    Attribute, Enum, GenericParamDefKind, Generics, Item, ItemEnum, Struct, StructKind, VariantKind,
};

use super::lines::{Uses, function};
use super::syntax::{Parameters, Printer, angled};

/// How a struct or a variant is written, and the name and the type of each of its public fields.
struct Fields {
    is_tuple: bool,
    is_unit: bool,
    /// Whether a program can list them all, to build a value or to match it without `..`.
    is_complete: bool,
    fields: Vec<(String, String)>,
}

impl Uses<'_> {
    /// Adds a mention of a type, with its default arguments. Returns it with its parameters.
    fn named_type(&mut self, path: &str, generics: &Generics) -> Result<(String, Parameters)> {
        let parameters = self.printer.parameters(&Parameters::default(), generics)?;
        let ty = format!("{path}{}", parameters.arguments());
        self.add(function(&parameters, &format!("(_: {ty})"), ""));

        let mut defaults = Vec::new();
        for parameter in &generics.params {
            if let GenericParamDefKind::Type { default: Some(default), .. } = &parameter.kind {
                defaults.push(self.printer.ty(default)?);
            }
        }
        if !defaults.is_empty() && defaults.len() == generics.params.len() {
            let signature = format!("(value: {path}) -> {path}{}", angled(&defaults));
            self.add(function(&Parameters::default(), &signature, "value"));
        }
        Ok((ty, parameters))
    }

    pub(super) fn structure(&mut self, path: &str, item: &Item, definition: &Struct) -> Result<()> {
        let (ty, parameters) = self.named_type(path, &definition.generics)?;
        let shape = match definition.kind.clone() {
            StructKind::Unit => VariantKind::Plain,
            StructKind::Tuple(fields) => VariantKind::Tuple(fields),
            StructKind::Plain { fields, has_stripped_fields } => {
                VariantKind::Struct { fields, has_stripped_fields }
            }
        };
        let fields = self.fields(&ty, item, &shape)?;
        if fields.is_complete || !fields.fields.is_empty() {
            self.match_and_build(path, &ty, &parameters, &fields);
        }
        Ok(())
    }

    pub(super) fn enumeration(&mut self, path: &str, item: &Item, definition: &Enum) -> Result<()> {
        let (ty, parameters) = self.named_type(path, &definition.generics)?;
        let mut arms = String::new();
        let mut numbers = Vec::new();
        let mut next_number = 0;
        let mut can_be_cast = !definition.has_stripped_variants;
        for (name, member) in self.members(&definition.variants) {
            let ItemEnum::Variant(variant) = &member.inner else { continue };
            let variant_path = format!("{path}::{name}");
            let fields = self.fields(&ty, member, &variant.kind)?;
            self.match_and_build(&variant_path, &ty, &parameters, &fields);
            arms += &format!("{variant_path} {{ .. }} => {{}} ");

            can_be_cast &= fields.is_unit && fields.is_complete;
            if let Some(stated) = &variant.discriminant {
                next_number = stated.value.parse::<i128>()?;
            }
            numbers.push(format!("assert!({variant_path} as i128 == {next_number});"));
            next_number += 1;
        }
        if can_be_cast {
            numbers.into_iter().for_each(|assertion| self.add(assertion));
        }
        if is_exhaustive(item) && !definition.has_stripped_variants {
            let body = format!("match value {{ {arms}}}");
            self.add(function(&parameters, &format!("(value: {ty})"), &body));
        }
        Ok(())
    }

    fn fields(&self, ty: &str, owner: &Item, shape: &VariantKind) -> Result<Fields> {
        let (ids, has_private_fields) = match shape {
            VariantKind::Plain => (Vec::new(), false),
            VariantKind::Tuple(ids) => {
                (ids.iter().flatten().copied().collect(), ids.contains(&None))
            }
            VariantKind::Struct { fields, has_stripped_fields } => {
                (fields.clone(), *has_stripped_fields)
            }
        };
        let printer = Printer { self_type: ty, ..self.printer };
        let mut fields = Vec::new();
        for (name, member) in self.members(&ids) {
            if let ItemEnum::StructField(field_type) = &member.inner {
                fields.push((name.to_owned(), printer.ty(field_type)?));
            }
        }
        Ok(Fields {
            is_tuple: matches!(shape, VariantKind::Tuple(_)),
            is_unit: matches!(shape, VariantKind::Plain),
            is_complete: is_exhaustive(owner) && !has_private_fields,
            fields,
        })
    }

    /// Adds a pattern that reads each field, and a constructor where a program can write one.
    fn match_and_build(&mut self, path: &str, ty: &str, parameters: &Parameters, shape: &Fields) {
        let (mut bindings, mut checks) = (String::new(), String::new());
        let (mut locals, mut typed) = (Vec::new(), Vec::new());
        for (position, (name, field_type)) in shape.fields.iter().enumerate() {
            bindings += &format!("{name}: p{position}, ");
            checks += &format!("let _: {field_type} = p{position}; ");
            locals.push(format!("p{position}"));
            typed.push(format!("p{position}: {field_type}"));
        }
        let body = format!("if let {path} {{ {bindings}.. }} = value {{ {checks}}}");
        self.add(function(parameters, &format!("(value: {ty})"), &body));

        if shape.is_complete {
            let body = match (shape.is_unit, shape.is_tuple) {
                (true, _) => path.to_owned(),
                (_, true) => format!("{path}({})", locals.join(", ")),
                _ => format!("{path} {{ {bindings}}}"),
            };
            self.add(function(parameters, &format!("({}) -> {ty}", typed.join(", ")), &body));
        }
    }
}

fn is_exhaustive(item: &Item) -> bool {
    !item.attrs.contains(&Attribute::NonExhaustive)
}
