package dev.gmpgo.engine.load;

/** Says why an import cannot be had. The loader reports it at the import's line. */
final class UnresolvedException extends Exception {
  private static final long serialVersionUID = 1;

  UnresolvedException(String message) {
    super(message);
  }
}
