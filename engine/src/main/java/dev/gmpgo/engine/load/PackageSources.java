package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;

/**
 * The files that a build takes from one package, read but not parsed.
 *
 * @param goVersion N of its module's {@code go 1.N} line
 * @param hasAssembly whether Go would add assembly to these files
 */
public record PackageSources(
    String path, List<SourceFile> files, int goVersion, boolean hasAssembly) {}
