package dev.gmpgo.grammar.tree;

/** Anything in the tree that has a place in the source. */
public interface Node {
  /** Stands for a token that is absent. */
  int NO_POS = -1;

  /** The token that characterises the node, such as its operator or keyword. */
  int pos();

  /** The node's first token, where most error messages point. */
  default int start() {
    return pos();
  }
}
