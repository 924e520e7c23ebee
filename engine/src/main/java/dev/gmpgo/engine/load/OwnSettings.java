package dev.gmpgo.engine.load;

import java.io.File;
import org.jspecify.annotations.Nullable;

/**
 * What a part of gmpgo asks of a build, and no flag of the user's says.
 *
 * @param goRoot a GOROOT to read, without making its {@code go} available
 * @param advice how to get Go's library, where installing Go is not enough
 * @param showsProgress whether a long compile is shown on the stream of notices, a terminal
 * @param isForDebugger whether each package, but for the built-in ones, has a debugger's tables
 * @param mayEmbed whether {@code //go:embed} may read files
 */
public record OwnSettings(
    @Nullable File goRoot,
    @Nullable String advice,
    boolean showsProgress,
    boolean isForDebugger,
    boolean mayEmbed) {
  public static final OwnSettings USUAL = new OwnSettings(null, null, false, false, true);

  public OwnSettings withGoRoot(File root) {
    return new OwnSettings(root, advice, showsProgress, isForDebugger, mayEmbed);
  }

  public OwnSettings withAdvice(String text) {
    return new OwnSettings(goRoot, text, showsProgress, isForDebugger, mayEmbed);
  }

  public OwnSettings withProgress(boolean shown) {
    return new OwnSettings(goRoot, advice, shown, isForDebugger, mayEmbed);
  }

  public OwnSettings forDebugger() {
    return new OwnSettings(goRoot, advice, showsProgress, true, mayEmbed);
  }

  public OwnSettings withoutEmbedding() {
    return new OwnSettings(goRoot, advice, showsProgress, isForDebugger, false);
  }
}
