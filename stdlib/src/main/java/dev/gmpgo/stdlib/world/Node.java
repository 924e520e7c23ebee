package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EROFS;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file of any kind, whatever names it has. Links, devices and sockets need no more than this. */
public class Node {
  public final Status status;

  /** Where the real file is, which no renaming here changes. Null for one that the run has made. */
  final @Nullable String origin;

  final Disk.Mount mount;

  /** What a symbolic link says. */
  String target = "";

  /** The open files of this one, in the order of their opening. */
  final Set<StoredFile> opened = new LinkedHashSet<>();

  Node(Status status, @Nullable String origin, Disk.Mount mount) {
    this.status = status;
    this.origin = origin;
    this.mount = mount;
  }

  final boolean isLink() {
    return status.kind() == Status.LINK;
  }

  final void requireChangeable() throws Failure {
    if (mount == Disk.Mount.KERNEL) {
      throw Failure.unmodelled("change", String.valueOf(origin));
    }
    EROFS.when(mount == Disk.Mount.READ_ONLY);
  }

  /** It has lost a name, or been closed. */
  void dropIfUnused() {}
}
