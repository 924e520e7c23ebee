package dev.gmpgo.vm.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link DebugEncoder} wrote. It relies on arguments being read in order. */
final class DebugDecoder {
  private final Decoder in;

  DebugDecoder(Decoder in) {
    this.in = in;
  }

  DebugTable table() {
    DebugTable.Role[] roles = DebugTable.Role.values();
    return new DebugTable(
        author(),
        in.text(),
        list(() -> new DebugTable.Site(in.number(), in.number(), roles[in.number()], in.number())),
        list(this::variable),
        in.number(),
        in.number(),
        list(() -> new DebugTable.Capture(in.text(), in.type(), in.number(), in.flag())));
  }

  DebugUnit.Names names() {
    return new DebugUnit.Names(
        list(() -> (Constant.Global) in.constant()),
        list(() -> new DebugUnit.NamedConstant(in.text(), in.type(), in.flag(), in.constant())));
  }

  List<String> symbols() {
    return list(in::text);
  }

  private DebugTable.Author author() {
    return in.flag()
        ? new DebugTable.StandIn(in.text(), in.number(), in.flag())
        : DebugTable.Written.values()[in.number()];
  }

  private DebugTable.Variable variable() {
    return new DebugTable.Variable(
        in.text(), in.type(), home(), in.number(), in.number(), in.number());
  }

  private DebugTable.Home home() {
    return switch (in.number()) {
      case 's' -> new DebugTable.Slot(in.number(), in.flag());
      case '{' -> new DebugTable.Split(list(this::home));
      default -> new DebugTable.Unset();
    };
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = in.number(); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }
}
