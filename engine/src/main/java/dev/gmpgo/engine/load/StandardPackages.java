package dev.gmpgo.engine.load;

/** What the loader needs to know of the library. */
public interface StandardPackages {
  /** Whether gmpgo's library has the package. */
  boolean has(String path);

  /** Whether Go's has it. Asked only about a package that cannot be found. */
  boolean goHas(String path);

  /** What to say after "not supported by gmpgo", of something that Go's library has. */
  default String remedy() {
    return "";
  }
}
