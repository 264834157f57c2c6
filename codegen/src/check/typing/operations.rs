//! Operators and calls: the lengths that they take and give.

use std::sync::Arc;

use gpu_counters::Reduction;

use super::{Scope, Site, Typed, describe};
use crate::diagnostic::{Code, Diagnostic};
use crate::formula::{Binary, Expr, Function, Kind, MAX_DEPTH};
use crate::model::Node;

impl Scope<'_, '_> {
    pub(super) fn operation(&mut self, expr: &Expr, site: Site<'_>) -> Option<Typed> {
        let written = expr.operands();
        // All are read before any is missed, so that each fault is reported.
        let operands: Vec<_> = written.iter().map(|operand| self.expr(operand, site)).collect();
        let operands: Vec<_> = operands.into_iter().collect::<Option<_>>()?;
        let mut vectors = written
            .iter()
            .zip(&operands)
            .filter_map(|(expr, it)| Some((expr, it.length.as_ref()?)));
        let first = vectors.next();
        if let Some(((a, a_length), (b, b_length))) =
            first.and_then(|a| Some((a, vectors.find(|b| b.1 != a.1)?)))
        {
            let (other, place) = (self.span(site, &a.at), self.place());
            return self.fault(self.span(site, &b.at), |span| {
                Diagnostic::new(
                    Code::UnequalLengths,
                    span,
                    format!("vectors of unequal length{place}"),
                )
                .label(describe(b_length))
                .also(other, describe(a_length))
                .help("reduce each with `sum` or the like, or take a slice such as `[..4]`")
            });
        }
        let mut length = first.map(|(_, length)| length.clone());
        let nodes: Vec<_> = operands.iter().map(|operand| operand.node.clone()).collect();
        let fold = |op| nodes.iter().cloned().reduce(|a, b| Node::Binary(op, a, b).into());
        let only = nodes[0].clone();
        let node = match (&expr.kind, &nodes[..]) {
            (Kind::Infix(op, ..), _) => fold(*op)?,
            (Kind::Call(Function::Reduce(by), _), [_]) => {
                reduce(*by, only, length.take().is_some())
            }
            (_, _) if nodes.len() > MAX_DEPTH => return self.too_large(site, expr),
            (Kind::Call(Function::Reduce(Reduction::Min), _), _) => fold(Binary::Min)?,
            (Kind::Call(Function::Reduce(_), _), _) => fold(Binary::Max)?,
            (Kind::Call(Function::If, _), [c, a, b]) => {
                Node::If([c.clone(), a.clone(), b.clone()]).into()
            }
            (Kind::Call(..), _) if self.table.is_none() => Node::Ceil(only).into(),
            (Kind::Call(..), _) => {
                let message = "only a topology formula can use `ceil`";
                return self.error(Code::InvalidValue, self.span(site, &expr.at), message);
            }
            _ => Node::Negate(only).into(),
        };
        let added = (nodes.len() - 1).max(1);
        let size = operands.iter().map(|operand| operand.size).sum::<usize>() + added;
        let height = operands.iter().map(|operand| operand.height).max().unwrap_or(0) + added;
        Some(Typed { node, length, size, height })
    }
}

/// A reduced event keeps its reduction also on one instance, so that APIs share the program.
fn reduce(by: Reduction, operand: Arc<Node>, is_vector: bool) -> Arc<Node> {
    match *operand.unnamed() {
        Node::Event { block, event, select, .. } => {
            Node::Reduce(by, Node::Event { block, event, select, vector: true }.into()).into()
        }
        _ if is_vector => Node::Reduce(by, operand).into(),
        _ => operand,
    }
}
