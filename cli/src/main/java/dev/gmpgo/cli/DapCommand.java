package dev.gmpgo.cli;

import dev.gmpgo.cli.dap.Adapter;
import java.io.BufferedInputStream;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo dap}. */
final class DapCommand implements Command {
  @Override
  public String name() {
    return "dap";
  }

  @Override
  public String summary() {
    return "Be an editor's debugger, on standard input and output.";
  }

  @Override
  public List<String> examples() {
    return List.of("dap");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.usageMessage()
        .description(
            "It speaks the Debug Adapter Protocol, and listens on no port. The editor's launch request"
                + " names the program. At a terminal, use gmpgo debug.");
  }

  @Override
  public int execute(Flags flags, Console console) {
    try {
      Adapter.serve(new BufferedInputStream(console.in()), console.out(), BuildFlags.none(console));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}
