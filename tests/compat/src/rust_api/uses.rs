//! One line of Rust for each thing that a user's program can do with a crate.
//!
//! Each line is an item by itself, so a compile error points at the promise that was broken.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use rustdoc_types::{
    Attribute, Crate, Enum, Function, GenericParamDefKind, Generics, Id, Impl, Item, ItemEnum,
    Struct, StructKind, Trait, Type, VariantKind,
};

use super::paths::{PublicPaths, public_items};
use super::syntax::{Parameters, Printer, Unnameable, angled};

/// Traits that rustdoc lists, and that stable Rust cannot name.
const UNSTABLE_TRAITS: [&str; 4] = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

/// Returns the uses of every public item of a crate.
pub(super) fn of_crate(docs: &Crate, paths: &PublicPaths) -> Result<BTreeSet<String>> {
    let printer = Printer { docs, paths, self_type: "Self", elided: "'_" };
    let mut uses = Uses { printer, lines: BTreeSet::new(), implemented: BTreeMap::new() };
    for (path, item) in public_items(docs) {
        uses.item(&path, item)?;
    }
    for item in docs.index.values() {
        let ItemEnum::Impl(block) = &item.inner else { continue };
        // No program can depend on an impl whose type or trait it cannot name.
        let may_be_skipped = block.trait_.is_some() || printer.ty(&block.for_).is_err();
        match uses.impl_block(block) {
            Err(error) if error.is::<Unnameable>() && may_be_skipped => {}
            result => result?,
        }
    }
    for (subject, traits) in std::mem::take(&mut uses.implemented) {
        uses.add(subject.implements(&Vec::from_iter(traits).join(" + ")));
    }
    Ok(uses.lines)
}

/// A type, with the generic parameters under which something is said of it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Subject {
    ty: String,
    declaration: String,
    arguments: String,
    where_clause: String,
}

impl Subject {
    fn new(ty: &str, parameters: &Parameters) -> Self {
        Self {
            ty: ty.to_owned(),
            declaration: parameters.declaration(),
            arguments: parameters.arguments(),
            where_clause: parameters.where_clause(),
        }
    }

    /// Writes an impl that the compiler accepts only if the type meets the bounds.
    fn implements(&self, bounds: &str) -> String {
        let Self { ty, declaration, arguments, where_clause } = self;
        format!(
            "trait Kept{declaration}: {bounds}{where_clause} {{}} \
             impl{declaration} Kept{arguments} for {ty}{where_clause} {{}}"
        )
    }
}

/// How a struct or a variant is written, and the name and the type of each of its public fields.
struct Fields {
    is_tuple: bool,
    is_unit: bool,
    /// Whether a program can list them all, to build a value or to match it without `..`.
    is_complete: bool,
    fields: Vec<(String, String)>,
}

struct Uses<'a> {
    printer: Printer<'a>,
    lines: BTreeSet<String>,
    /// The traits of each type, gathered so that they take one line.
    implemented: BTreeMap<Subject, BTreeSet<String>>,
}

impl<'a> Uses<'a> {
    fn add(&mut self, items: String) {
        self.lines.insert(format!("const _: () = {{ {items} }};"));
    }

    fn members(&self, ids: &[Id]) -> Vec<(&'a str, &'a Item)> {
        let items = ids.iter().filter_map(|id| self.printer.docs.index.get(id));
        items.map(|item| (item.name.as_deref().unwrap_or_default(), item)).collect()
    }

    fn item(&mut self, path: &str, item: &Item) -> Result<()> {
        let printer = self.printer;
        let none = Parameters::default();
        match &item.inner {
            ItemEnum::Module(_) => self.add(format!("use {path};")),
            ItemEnum::Constant { type_, .. } => {
                self.lines.insert(format!("const _: {} = {path};", printer.ty(type_)?));
            }
            ItemEnum::Static(global) => {
                self.add(format!("static KEPT: &{} = &{path};", printer.ty(&global.type_)?));
            }
            ItemEnum::Function(function) => self.call(printer, path, &none, function)?,
            ItemEnum::TypeAlias(alias) => {
                let parameters = printer.parameters(&none, &alias.generics)?;
                let name = format!("{path}{}", parameters.arguments());
                let signature = format!("(value: {name}) -> {}", printer.ty(&alias.type_)?);
                self.add(function(&parameters, &signature, "value"));
            }
            ItemEnum::Struct(definition) => self.structure(path, item, definition)?,
            ItemEnum::Enum(definition) => self.enumeration(path, item, definition)?,
            ItemEnum::Trait(definition) => self.interface(path, definition)?,
            _ => bail!("the recorder cannot use an item of the kind of `{path}` yet"),
        }
        Ok(())
    }

    /// Adds a function with the released signature, which hands its arguments to today's.
    fn call(
        &mut self,
        printer: Printer,
        callee: &str,
        outer: &Parameters,
        definition: &Function,
    ) -> Result<()> {
        let mut parameters = printer.parameters(outer, &definition.generics)?;
        let own_types = angled(&parameters.names[outer.names.len()..]);
        let turbofish = if own_types.is_empty() { "" } else { "::" };

        // A method's result borrows from `&self`. A free function has to name that lifetime.
        let mut output_printer = printer;
        let (mut inputs, mut names) = (Vec::new(), Vec::new());
        for (position, (name, ty)) in definition.sig.inputs.iter().enumerate() {
            let mut input_printer = printer;
            if name == "self" && matches!(ty, Type::BorrowedRef { lifetime: None, .. }) {
                parameters.lifetimes.push("'this".to_owned());
                input_printer.elided = "'this";
                output_printer.elided = "'this";
            }
            inputs.push(format!("p{position}: {}", input_printer.ty(ty)?));
            names.push(format!("p{position}"));
        }
        let output = output_printer.output(definition.sig.output.as_ref())?;
        let signature = format!("({}){output}", inputs.join(", "));
        let body = format!("{callee}{turbofish}{own_types}({})", names.join(", "));
        let constness = if definition.header.is_const { "const " } else { "" };
        self.add(format!("{constness}{}", function(&parameters, &signature, &body)));
        Ok(())
    }

    fn impl_block(&mut self, block: &Impl) -> Result<()> {
        let trait_name = block.trait_.as_ref().map_or("", |path| path.path.as_str());
        let is_unstable = UNSTABLE_TRAITS.contains(&trait_name);
        if block.blanket_impl.is_some() || block.is_negative || is_unstable {
            return Ok(());
        }
        let mut parameters = self.printer.parameters(&Parameters::default(), &block.generics)?;
        let ty = name_lifetimes(&self.printer.ty(&block.for_)?, &mut parameters);
        let printer = Printer { self_type: &ty, ..self.printer };
        let members = self.members(&block.items);

        let Some(implemented) = &block.trait_ else {
            for (name, member) in members {
                let path = format!("<{ty}>::{name}");
                match &member.inner {
                    ItemEnum::Function(method) => self.call(printer, &path, &parameters, method)?,
                    ItemEnum::AssocConst { type_, .. } => {
                        let ty = Printer { elided: "'static", ..printer }.ty(type_)?;
                        let reader = function(&parameters, &format!("() -> {ty}"), &path);
                        self.add(format!("const {reader}"));
                    }
                    _ => bail!("the recorder cannot use an item of the kind of `{path}` yet"),
                }
            }
            return Ok(());
        };

        if block.is_synthetic {
            // Rustdoc's impls of auto traits leave out the bounds that the type itself has.
            parameters.predicates.extend(self.own_bounds(&block.for_)?);
        }
        let bound = name_lifetimes(&printer.path(implemented)?, &mut parameters);
        for (name, member) in members {
            if let ItemEnum::AssocType { type_: Some(value), .. } = &member.inner {
                let signature =
                    format!("(value: <{ty} as {bound}>::{name}) -> {}", printer.ty(value)?);
                self.add(function(&parameters, &signature, "value"));
            }
        }
        self.implemented.entry(Subject::new(&ty, &parameters)).or_default().insert(bound);
        Ok(())
    }

    fn own_bounds(&self, ty: &Type) -> Result<Vec<String>> {
        let Type::ResolvedPath(path) = ty else { return Ok(Vec::new()) };
        let generics = match self.printer.docs.index.get(&path.id).map(|item| &item.inner) {
            Some(ItemEnum::Struct(definition)) => &definition.generics,
            Some(ItemEnum::Enum(definition)) => &definition.generics,
            _ => return Ok(Vec::new()),
        };
        Ok(self.printer.parameters(&Parameters::default(), generics)?.predicates)
    }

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

    fn structure(&mut self, path: &str, item: &Item, definition: &Struct) -> Result<()> {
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

    fn enumeration(&mut self, path: &str, item: &Item, definition: &Enum) -> Result<()> {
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

    /// Adds what a caller of a trait relies on, and what an implementor does.
    fn interface(&mut self, path: &str, definition: &Trait) -> Result<()> {
        let own = self.printer.parameters(&Parameters::default(), &definition.generics)?;
        let bound = format!("{path}{}", own.arguments());
        let mut parameters = own.clone();
        parameters.add_type("This");
        parameters.predicates.push(format!("This: ?Sized + {bound}"));
        let printer = Printer { self_type: "This", ..self.printer };

        let mut is_sealed = false;
        for supertrait in &definition.bounds {
            match printer.bound(supertrait) {
                Err(error) if error.is::<Unnameable>() => is_sealed = true,
                supertrait => self.add(Subject::new("This", &parameters).implements(&supertrait?)),
            }
        }
        for (name, member) in self.members(&definition.items) {
            let member_path = format!("<This as {bound}>::{name}");
            match &member.inner {
                ItemEnum::Function(method) => {
                    self.call(printer, &member_path, &parameters, method)?
                }
                ItemEnum::AssocType { bounds, .. } => {
                    let mut with_value = parameters.clone();
                    with_value.add_type("Value");
                    with_value.predicates.push(format!("Value: {}", printer.bounds(bounds)?));
                    let meets = named_function("meets", &with_value, "()", "");
                    let types = angled(&[&parameters.names[..], &[member_path]].concat());
                    let check = function(&parameters, "()", &format!("meets::{types}()"));
                    self.add(format!("{meets} {check}"));
                }
                _ => bail!("the recorder cannot use an item of the kind of `{member_path}` yet"),
            }
        }
        if definition.is_dyn_compatible {
            self.add(function(&own, &format!("(_: &dyn {bound})"), ""));
        }
        if !is_sealed {
            for with_provided_methods in [false, true] {
                self.implementor(&bound, &own, definition, with_provided_methods)?;
            }
        }
        Ok(())
    }

    /// Adds a type that implements a trait. Its associated types are parameters, so that it meets
    /// no bound but the released ones.
    fn implementor(
        &mut self,
        bound: &str,
        own: &Parameters,
        definition: &Trait,
        with_provided_methods: bool,
    ) -> Result<()> {
        let printer = self.printer;
        let mut parameters = own.clone();
        let mut body = String::new();
        for (name, member) in self.members(&definition.items) {
            match &member.inner {
                ItemEnum::AssocType { bounds, .. } => {
                    parameters.add_type(name);
                    parameters.predicates.push(format!("{name}: {}", printer.bounds(bounds)?));
                    body += &format!("type {name} = {name}; ");
                }
                ItemEnum::Function(method) if with_provided_methods || !method.has_body => {
                    let generics = printer.parameters(&Parameters::default(), &method.generics)?;
                    let mut inputs = Vec::new();
                    for (input, ty) in &method.sig.inputs {
                        let pattern = if input == "self" { "self" } else { "_" };
                        inputs.push(format!("{pattern}: {}", printer.ty(ty)?));
                    }
                    let output = printer.output(method.sig.output.as_ref())?;
                    let signature = format!("({}){output}", inputs.join(", "));
                    body += &named_function(name, &generics, &signature, "loop {}");
                    body += " ";
                }
                _ => {}
            }
        }
        let associated = &parameters.names[own.names.len()..];
        let ty = format!("Implementor{}", angled(associated));
        let (declaration, where_clause) = (parameters.declaration(), parameters.where_clause());
        self.add(format!(
            "struct {ty}({}); impl{declaration} {bound} for {ty}{where_clause} {{ {body}}}",
            associated.join(", ")
        ));
        Ok(())
    }
}

fn function(parameters: &Parameters, signature: &str, body: &str) -> String {
    named_function("kept", parameters, signature, body)
}

fn named_function(name: &str, parameters: &Parameters, signature: &str, body: &str) -> String {
    format!(
        "fn {name}{}{signature}{} {{ {body} }}",
        parameters.declaration(),
        parameters.where_clause()
    )
}

/// Gives each `'_` in the header of an impl a name, and adds it to the parameters.
fn name_lifetimes(header: &str, parameters: &mut Parameters) -> String {
    let mut named = header.to_owned();
    while named.contains("'_") {
        let lifetime = format!("'l{}", parameters.lifetimes.len());
        named = named.replacen("'_", &lifetime, 1);
        // The header implies that `T` outlives the lifetime of `&T`, and a bound does not.
        for name in &parameters.names {
            if named.contains(&format!("&{lifetime} {name}>")) {
                parameters.predicates.push(format!("{name}: {lifetime}"));
            }
        }
        parameters.lifetimes.push(lifetime);
    }
    named
}

fn is_exhaustive(item: &Item) -> bool {
    !item.attrs.contains(&Attribute::NonExhaustive)
}
