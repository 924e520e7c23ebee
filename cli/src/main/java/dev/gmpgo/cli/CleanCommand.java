package dev.gmpgo.cli;

import dev.gmpgo.engine.cache.Cache;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo clean}. */
final class CleanCommand implements Command {
  @Override
  public String name() {
    return "clean";
  }

  @Override
  public String summary() {
    return "Empty the cache of compiled packages.";
  }

  @Override
  public List<String> examples() {
    return List.of("clean");
  }

  @Override
  public void define(CommandSpec spec) {}

  @Override
  public int execute(Flags flags, Console console) {
    Cache cache = Cache.of(console.environment());
    try {
      long megabytes = Math.round(cache.clean() / 1e6);
      if (cache.folder() != null) {
        console.print("freed " + megabytes + " MB in " + cache.folder() + "\n");
      }
      return 0;
    } catch (IOException e) {
      console.error("gmpgo clean: cannot delete " + e.getMessage() + "\n");
      return 1;
    }
  }
}
