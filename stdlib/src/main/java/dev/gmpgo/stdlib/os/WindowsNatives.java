package dev.gmpgo.stdlib.os;

import dev.gmpgo.stdlib.portable.Names;
import dev.gmpgo.stdlib.portable.Programs;
import dev.gmpgo.stdlib.world.Failure;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/** What package internal/posix asks about a host that runs Windows. */
public final class WindowsNatives {
  private WindowsNatives() {}

  public static boolean OnWindows(Context context) {
    return Names.isWindows(context.machine.config().workingDirectory().getFileSystem());
  }

  public static Slice ProgramNames(@Nullable Str name) {
    return Slice.of(Programs.candidates(Str.text(name)).stream().map(Str::of).toArray());
  }

  @Blocking
  @Does(Effect.REACHES_OUTSIDE)
  public static boolean AreLinked(Context context, long inode, long otherInode) {
    PortableKernel kernel = HostKernel.of(context.machine).portable();
    try {
      return kernel != null && kernel.tree.hardLinks.areOneFile(inode, otherInode);
    } catch (Failure forgotten) {
      Warnings.give(context.machine, "os.SameFile may miss a hard link among so many files");
      return false;
    }
  }

  public static boolean IsPlain(@Nullable Str name) {
    return Names.isPlainOnWindows(Str.text(name));
  }
}
