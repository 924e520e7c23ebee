package dev.gmpgo.stdlib.net;

import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** The decompression of gzip bodies, for the client of package net/http. */
public final class InflateNatives {
  /** A handle. An inflater that is dropped before its end is freed by the collector. */
  private record Member(Inflater inflater, CRC32 checksum) {}

  private InflateNatives() {}

  public static Object newInflater() {
    return new Member(new Inflater(/* nowrap= */ true), new CRC32());
  }

  public static long inflate(
      Context context, @Writes Object handle, @Writes(Extent.FILLED) Slice out, @Reads Slice in) {
    Member member = (Member) handle;
    Inflater inflater = member.inflater;
    inflater.setInput(in.bytes(), in.offset, in.length);
    int produced = 0;
    int state;
    try {
      produced = inflater.inflate(out.bytes(), out.offset, out.length);
      member.checksum.update(out.bytes(), out.offset, produced);
      state = inflater.finished() ? 1 : 0;
    } catch (DataFormatException e) {
      state = -1;
    }
    context.setWord(1, in.length - inflater.getRemaining());
    context.setWord(2, state);
    return produced;
  }

  public static long digest(@Reads Object handle) {
    Member member = (Member) handle;
    return member.inflater.getBytesWritten() << Integer.SIZE | member.checksum.getValue();
  }
}
