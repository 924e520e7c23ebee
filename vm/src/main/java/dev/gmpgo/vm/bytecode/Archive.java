package dev.gmpgo.vm.bytecode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Many units as one block of bytes, from which a function, type or datum is decoded only when asked
 * for. Only the build that wrote an archive reads it, so the format has no version.
 *
 * <p>It begins with the size of an open-addressed table and then the table: the offset of each
 * record, placed by its symbol's hash. A record is a tag, the symbol, and the rest.
 */
public final class Archive implements Program {
  private static final int FUNCTION = 0;
  private static final int TYPE = 1;
  private static final int DATUM = 2;

  /** The record, under the empty symbol, whose presence says {@link #convertsUnsafePointers}. */
  private static final int UNSAFE = 3;

  // The records, under the empty symbol, that only a package for a debugger has.
  private static final int NAMES = 4;
  private static final int DEBUGGED_FUNCTIONS = 5;

  private record Placed(String symbol, int offset) {}

  private final ByteBuffer bytes;

  /** Reads the bytes that remain in the buffer, which may be mapped from a file. */
  public Archive(ByteBuffer bytes) {
    this.bytes = bytes.slice();
  }

  /** Where units repeat a symbol, the first is kept. */
  public static byte[] write(Collection<Unit> units) {
    return write(units, new Encoder(), new ArrayList<>());
  }

  public static byte[] writeForDebugger(DebugUnit unit) {
    Encoder records = new Encoder();
    List<Placed> placed = new ArrayList<>();
    placed.add(new Placed("", records.size()));
    new DebugEncoder(records.number(NAMES).text("")).names(unit.names());
    placed.add(new Placed("", records.size()));
    new DebugEncoder(records.number(DEBUGGED_FUNCTIONS).text("")).symbols(unit.debuggedFunctions());
    return write(List.of(unit.unit()), records, placed);
  }

  private static byte[] write(Collection<Unit> units, Encoder records, List<Placed> placed) {
    Set<String> functions = new HashSet<>();
    Set<String> types = new HashSet<>();
    for (Unit unit : units) {
      for (Code code : unit.functions()) {
        if (functions.add(code.header.symbol())) {
          placed.add(new Placed(code.header.symbol(), records.size()));
          records.number(FUNCTION).text(code.header.symbol()).code(code);
        }
      }
      for (TypeDef type : unit.types()) {
        if (types.add(type.symbol())) {
          placed.add(new Placed(type.symbol(), records.size()));
          records.number(TYPE).text(type.symbol()).definition(type);
        }
      }
      for (Map.Entry<String, Datum> variable : unit.data().entrySet()) {
        placed.add(new Placed(variable.getKey(), records.size()));
        records.number(DATUM).text(variable.getKey()).datum(variable.getValue());
      }
    }
    if (units.stream().anyMatch(Unit::convertsUnsafePointers)) {
      placed.add(new Placed("", records.size()));
      records.number(UNSAFE).text("");
    }
    int tableSize = 4 * Integer.highestOneBit(placed.size() + 1);
    int start = Integer.BYTES * (1 + tableSize);
    ByteBuffer out = ByteBuffer.allocate(start + records.size()).putInt(0, tableSize);
    for (Placed record : placed) {
      int probe = record.symbol.hashCode();
      while (out.getInt(cell(probe, tableSize)) != 0) {
        probe++;
      }
      out.putInt(cell(probe, tableSize), start + record.offset);
    }
    return out.put(start, records.toByteArray()).array();
  }

  @Override
  public @Nullable Code function(String symbol) {
    Decoder record = find(FUNCTION, symbol);
    return record == null ? null : record.code(symbol);
  }

  @Override
  public boolean hasFunction(String symbol) {
    return find(FUNCTION, symbol) != null;
  }

  @Override
  public @Nullable TypeDef type(String symbol) {
    Decoder record = find(TYPE, symbol);
    return record == null ? null : record.definition(symbol);
  }

  @Override
  public @Nullable Datum datum(String symbol) {
    Decoder record = find(DATUM, symbol);
    return record == null ? null : record.datum();
  }

  @Override
  public boolean convertsUnsafePointers() {
    return find(UNSAFE, "") != null;
  }

  /** Of one that was written for a debugger. */
  public DebugUnit.Names names() {
    return new DebugDecoder(Objects.requireNonNull(find(NAMES, ""))).names();
  }

  /** Likewise: see {@link DebugUnit#debuggedFunctions}. */
  public List<String> debuggedFunctions() {
    return new DebugDecoder(Objects.requireNonNull(find(DEBUGGED_FUNCTIONS, ""))).symbols();
  }

  private @Nullable Decoder find(int tag, String symbol) {
    int tableSize = bytes.getInt(0);
    for (int probe = symbol.hashCode(); ; probe++) {
      int offset = bytes.getInt(cell(probe, tableSize));
      if (offset == 0) {
        return null;
      }
      Decoder record = new Decoder(bytes, offset);
      if (record.number() == tag && record.text().equals(symbol)) {
        return record;
      }
    }
  }

  private static int cell(int probe, int tableSize) {
    return Integer.BYTES * (1 + (probe & (tableSize - 1)));
  }
}
