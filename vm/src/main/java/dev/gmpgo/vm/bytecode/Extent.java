package dev.gmpgo.vm.bytecode;

/**
 * How much of the memory behind an operand is touched. Some need a <em>bound</em>, which is another
 * operand, or the operation's <em>type</em>: an instruction's immediate, or a native's first {@code
 * Type} parameter. Elements that are structs or arrays are seen only if that is their type.
 */
public enum Extent {
  /**
   * A slice's elements, a map, a cell, or a handle's state. An interface stands for what it holds.
   */
  ALL,
  /** The variable that a pointer points to, which is of the operation's type if there is one. */
  POINTEE,
  /** A struct or an array of the operation's type. Nothing if that is another kind of type. */
  AGGREGATE,
  /** The same, for a key of the operation's map type, which is searched for where it lies. */
  KEY,
  /** The field that the instruction's immediates name. */
  FIELD,
  /** The element whose index is the bound. */
  ELEMENT,
  /** The first elements: as many as the bound says, or as it has if it is a slice or a string. */
  PREFIX,
  /** What an append of that many elements touches, or with no bound an append of one. */
  APPENDED,
  /** The first elements: as many as the native's first result says, once it has returned. */
  FILLED
}
