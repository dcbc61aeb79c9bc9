package kernel

// A Link joins a row of one matrix to a row of another. Matrices are stored
// row by row, and the kernels on float32 take widths that are multiples of Span.
type Link struct{ To, From int32 }

// Span is two of the widest vectors.
const Span = 32
