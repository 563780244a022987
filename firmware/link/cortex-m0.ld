/* QEMU's microbit, given twice the memory so that one image can replay everything.
   Link with `-L link -T cortex-m0.ld`. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 512K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 32K
}
INCLUDE sections.ld
