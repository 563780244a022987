/* QEMU's microbit, with the larger of its chip's two sizes of RAM. Link with `-L link -T cortex-m0.ld`. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 32K
}
INCLUDE sections.ld
