//! The lines of a record as they are gathered, and the pieces that all kinds of items share.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use rustdoc_types::{Function, Id, Item, Type};

use super::syntax::{Parameters, Printer, angled};

/// A type, with the generic parameters under which something is said of it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Subject {
    ty: String,
    declaration: String,
    arguments: String,
    where_clause: String,
}

impl Subject {
    pub(super) fn new(ty: &str, parameters: &Parameters) -> Self {
        Self {
            ty: ty.to_owned(),
            declaration: parameters.declaration(),
            arguments: parameters.arguments(),
            where_clause: parameters.where_clause(),
        }
    }

    /// Writes an impl that the compiler accepts only if the type meets the bounds.
    pub(super) fn implements(&self, bounds: &str) -> String {
        let Self { ty, declaration, arguments, where_clause } = self;
        format!(
            "trait Kept{declaration}: {bounds}{where_clause} {{}} \
             impl{declaration} Kept{arguments} for {ty}{where_clause} {{}}"
        )
    }
}

pub(super) struct Uses<'a> {
    pub printer: Printer<'a>,
    pub lines: BTreeSet<String>,
    /// The traits of each type, gathered so that they take one line.
    pub implemented: BTreeMap<Subject, BTreeSet<String>>,
}

impl<'a> Uses<'a> {
    /// Adds items in a scope of their own, so that their names cannot clash with other lines.
    pub(super) fn add(&mut self, items: String) {
        self.lines.insert(format!("const _: () = {{ {items} }};"));
    }

    /// Looks up fields, variants or associated items. Rustdoc has left out the hidden ones.
    pub(super) fn members(&self, ids: &[Id]) -> Vec<(&'a str, &'a Item)> {
        let items = ids.iter().filter_map(|id| self.printer.docs.index.get(id));
        items.map(|item| (item.name.as_deref().unwrap_or_default(), item)).collect()
    }

    /// Adds a function with the released signature, which hands its arguments to today's.
    pub(super) fn call(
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
}

/// Writes a function whose name does not matter.
pub(super) fn function(parameters: &Parameters, signature: &str, body: &str) -> String {
    named_function("kept", parameters, signature, body)
}

pub(super) fn named_function(
    name: &str,
    parameters: &Parameters,
    signature: &str,
    body: &str,
) -> String {
    format!(
        "fn {name}{}{signature}{} {{ {body} }}",
        parameters.declaration(),
        parameters.where_clause()
    )
}
