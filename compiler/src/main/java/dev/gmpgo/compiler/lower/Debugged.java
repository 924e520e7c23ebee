package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.DebugTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a debugger is to be told of as a package is lowered.
 *
 * @param libraries other packages, whose exported variables and constants it is to know
 */
public record Debugged(Authors authors, List<GoPackage> libraries) {
  /** Says which functions it is to see. */
  public interface Authors {
    /** Null if it is not to stop in the function at all. */
    DebugTable.@Nullable Author of(Code.Header function);
  }
}
