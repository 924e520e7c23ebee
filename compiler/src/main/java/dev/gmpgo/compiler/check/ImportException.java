package dev.gmpgo.compiler.check;

/** Says why a package cannot be imported. */
public final class ImportException extends Exception {
  private static final long serialVersionUID = 1;

  public ImportException(String message) {
    super(message);
  }
}
