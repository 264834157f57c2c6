//! Turns rustdoc's types, bounds and generics back into Rust source, with public paths.

use std::fmt;

use anyhow::{Result, bail};
use rustdoc_types::{
    AssocItemConstraintKind, Crate, FunctionSignature, GenericArg, GenericArgs, GenericBound,
    GenericParamDefKind, Generics, Path, PreciseCapturingArg, Term, TraitBoundModifier, Type,
    WherePredicate,
};

use super::paths::PublicPaths;

/// The error for a type or trait that a user's program cannot name, such as a sealing trait.
#[derive(Debug)]
pub(super) struct Unnameable(pub String);

impl fmt::Display for Unnameable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` has no public path", self.0)
    }
}

impl std::error::Error for Unnameable {}

/// Generic parameters, with all their bounds moved into a `where` clause.
#[derive(Clone, Default)]
pub(super) struct Parameters {
    pub lifetimes: Vec<String>,
    /// The type and const parameters, as they are declared.
    pub declared: Vec<String>,
    /// Their bare names.
    pub names: Vec<String>,
    pub predicates: Vec<String>,
}

impl Parameters {
    pub(super) fn add_type(&mut self, name: &str) {
        self.declared.push(name.to_owned());
        self.names.push(name.to_owned());
    }

    /// Writes `<'a, T, const N: usize>`.
    pub(super) fn declaration(&self) -> String {
        angled(&[&self.lifetimes[..], &self.declared].concat())
    }

    /// Writes `<'a, T, N>`.
    pub(super) fn arguments(&self) -> String {
        angled(&[&self.lifetimes[..], &self.names].concat())
    }

    pub(super) fn where_clause(&self) -> String {
        match self.predicates.is_empty() {
            true => String::new(),
            false => format!(" where {}", self.predicates.join(", ")),
        }
    }
}

pub(super) fn angled(items: &[String]) -> String {
    if items.is_empty() { String::new() } else { format!("<{}>", items.join(", ")) }
}

#[derive(Clone, Copy)]
pub(super) struct Printer<'a> {
    pub docs: &'a Crate,
    pub paths: &'a PublicPaths,
    /// What to write for `Self`.
    pub self_type: &'a str,
    /// What to write for a lifetime that is left out.
    pub elided: &'a str,
}

impl Printer<'_> {
    pub(super) fn ty(self, ty: &Type) -> Result<String> {
        Ok(match ty {
            Type::ResolvedPath(path) => self.path(path)?,
            Type::Generic(name) if name == "Self" => self.self_type.to_owned(),
            Type::Generic(name) | Type::Primitive(name) => name.clone(),
            Type::Tuple(members) if members.len() == 1 => format!("({},)", self.ty(&members[0])?),
            Type::Tuple(members) => format!("({})", self.types(members)?),
            Type::Slice(element) => format!("[{}]", self.ty(element)?),
            Type::Array { type_, len } => format!("[{}; {len}]", self.ty(type_)?),
            Type::ImplTrait(bounds) => format!("impl {}", self.bounds(bounds)?),
            Type::BorrowedRef { lifetime, is_mutable, type_ } => {
                let lifetime = self.lifetime(lifetime.as_deref().unwrap_or("'_"));
                let mutable = if *is_mutable { "mut " } else { "" };
                match **type_ {
                    Type::ImplTrait(_) | Type::DynTrait(_) => {
                        format!("&{lifetime} {mutable}({})", self.ty(type_)?)
                    }
                    _ => format!("&{lifetime} {mutable}{}", self.ty(type_)?),
                }
            }
            Type::DynTrait(object) => {
                let traits = object.traits.iter().map(|bound| self.path(&bound.trait_));
                let mut bounds = traits.collect::<Result<Vec<_>>>()?;
                bounds.extend(object.lifetime.as_deref().map(|name| self.lifetime(name)));
                format!("dyn {}", bounds.join(" + "))
            }
            Type::FunctionPointer(pointer) => {
                let FunctionSignature { inputs, output, .. } = &pointer.sig;
                let inputs: Vec<_> = inputs.iter().map(|(_, input)| input.clone()).collect();
                format!("fn{}", self.call_signature(&inputs, output.as_ref())?)
            }
            Type::QualifiedPath { name, self_type, trait_: Some(owner), .. } => {
                format!("<{} as {}>::{name}", self.ty(self_type)?, self.path(owner)?)
            }
            other => bail!("the recorder cannot write this type yet: {other:?}"),
        })
    }

    fn types(self, types: &[Type]) -> Result<String> {
        Ok(types.iter().map(|ty| self.ty(ty)).collect::<Result<Vec<_>>>()?.join(", "))
    }

    fn lifetime(self, name: &str) -> String {
        if name == "'_" { self.elided } else { name }.to_owned()
    }

    /// Writes ` -> T`, or nothing.
    pub(super) fn output(self, output: Option<&Type>) -> Result<String> {
        match output {
            Some(ty) => Ok(format!(" -> {}", self.ty(ty)?)),
            None => Ok(String::new()),
        }
    }

    /// Writes the `(A, B) -> C` of a function pointer or an `Fn`, which elides by itself.
    fn call_signature(self, inputs: &[Type], output: Option<&Type>) -> Result<String> {
        let inner = Printer { elided: "'_", ..self };
        Ok(format!("({}){}", inner.types(inputs)?, inner.output(output)?))
    }

    pub(super) fn path(self, path: &Path) -> Result<String> {
        let name = self.paths.get(self.docs, path.id).ok_or(Unnameable(path.path.clone()))?;
        let arguments = match path.args.as_deref() {
            Some(arguments) => self.arguments(arguments)?,
            None => String::new(),
        };
        Ok(name + &arguments)
    }

    fn arguments(self, arguments: &GenericArgs) -> Result<String> {
        let (arguments, constraints) = match arguments {
            GenericArgs::AngleBracketed { args, constraints } => (args, constraints),
            GenericArgs::Parenthesized { inputs, output } => {
                return self.call_signature(inputs, output.as_ref());
            }
            GenericArgs::ReturnTypeNotation => bail!("the recorder cannot write `(..)` yet"),
        };
        let mut written = Vec::new();
        for argument in arguments {
            written.push(match argument {
                GenericArg::Lifetime(name) => self.lifetime(name),
                GenericArg::Type(ty) => self.ty(ty)?,
                GenericArg::Const(constant) => constant.expr.clone(),
                GenericArg::Infer => "_".to_owned(),
            });
        }
        for constraint in constraints {
            let binding = match &constraint.binding {
                AssocItemConstraintKind::Equality(Term::Type(ty)) => format!(" = {}", self.ty(ty)?),
                AssocItemConstraintKind::Constraint(bounds) => {
                    format!(": {}", self.bounds(bounds)?)
                }
                other => bail!("the recorder cannot write this constraint yet: {other:?}"),
            };
            written.push(format!("{}{binding}", constraint.name));
        }
        Ok(angled(&written))
    }

    pub(super) fn bounds(self, bounds: &[GenericBound]) -> Result<String> {
        let written = bounds.iter().map(|bound| self.bound(bound));
        Ok(written.collect::<Result<Vec<_>>>()?.join(" + "))
    }

    pub(super) fn bound(self, bound: &GenericBound) -> Result<String> {
        Ok(match bound {
            GenericBound::TraitBound { trait_, modifier, .. } => {
                let maybe = if *modifier == TraitBoundModifier::Maybe { "?" } else { "" };
                format!("{maybe}{}", self.path(trait_)?)
            }
            GenericBound::Outlives(name) => self.lifetime(name),
            GenericBound::Use(captured) => {
                let mut names = Vec::new();
                for capture in captured {
                    names.push(match capture {
                        PreciseCapturingArg::Lifetime(name) => self.lifetime(name),
                        PreciseCapturingArg::Param(name) => name.clone(),
                    });
                }
                format!("use<{}>", names.join(", "))
            }
        })
    }

    /// Returns `outer` with the parameters and the bounds of `generics` added.
    pub(super) fn parameters(self, outer: &Parameters, generics: &Generics) -> Result<Parameters> {
        let mut all = outer.clone();
        for parameter in &generics.params {
            let name = &parameter.name;
            match &parameter.kind {
                GenericParamDefKind::Lifetime { outlives } => {
                    all.lifetimes.push(name.clone());
                    all.predicates.extend(outlives.iter().map(|other| format!("{name}: {other}")));
                }
                // An `impl Trait` argument is written where it stands.
                GenericParamDefKind::Type { is_synthetic: true, .. } => {}
                GenericParamDefKind::Type { bounds, .. } => {
                    all.add_type(name);
                    if !bounds.is_empty() {
                        all.predicates.push(format!("{name}: {}", self.bounds(bounds)?));
                    }
                }
                GenericParamDefKind::Const { type_, .. } => {
                    all.declared.push(format!("const {name}: {}", self.ty(type_)?));
                    all.names.push(name.clone());
                }
            }
        }
        for predicate in &generics.where_predicates {
            all.predicates.push(match predicate {
                WherePredicate::BoundPredicate { type_, bounds, .. } => {
                    format!("{}: {}", self.ty(type_)?, self.bounds(bounds)?)
                }
                WherePredicate::LifetimePredicate { lifetime, outlives } => {
                    format!("{lifetime}: {}", outlives.join(" + "))
                }
                other => bail!("the recorder cannot write this predicate yet: {other:?}"),
            });
        }
        Ok(all)
    }
}
