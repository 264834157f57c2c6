//! The model refers to things by index, and the JSON by name.

use crate::model::{Generation, Model};

/// Gives the names behind the indices of one generation.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub model: &'a Model,
    pub generation: &'a Generation,
}

impl<'a> Names<'a> {
    pub fn constant(self, index: usize) -> &'a str {
        &self.model.constants[index].name
    }

    pub fn variant(self, index: usize) -> &'a str {
        &self.generation.variants[index].name
    }

    pub fn api(self, index: usize) -> &'a str {
        &self.generation.apis[index].name
    }

    pub fn apis(self, indices: &[usize]) -> Vec<&'a str> {
        indices.iter().map(|&index| self.api(index)).collect()
    }
}
