package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Datum;
import dev.gmpgo.vm.bytecode.TypeDef;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A package's functions and types, with the generic instances that they use.
 *
 * @param natives the functions that are declared without a body
 * @param data the first values of the variables that no code sets
 * @param links the other symbols that functions with bodies go by
 * @param initializer the symbol of the function that initialises the package, if it needs one
 * @param shown null, unless it is for a debugger
 */
public record LoweredPackage(
    List<Body> functions,
    List<Native> natives,
    List<Link> links,
    List<TypeDef> types,
    Map<String, Datum> data,
    @Nullable String initializer,
    @Nullable ShownNames shown) {

  /**
   * A function that the library implements in Java, or that is defined elsewhere.
   *
   * @param linkname the symbol that {@code //go:linkname} makes it the same as, or else its own
   */
  public record Native(Code.Header header, String name, SourceFile source, String linkname) {}

  public record Link(String symbol, Code.Header function) {}
}
