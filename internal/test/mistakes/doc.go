// Package mistakes holds the tests that catch what is easily forgotten when the engine grows: a field
// that is not saved, memory that is shared with the writer, and a kind of input that nothing handles.
package mistakes
