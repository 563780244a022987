// What mingw lacks of Microsoft's runtime; or, as bcryptprimitives.dll, what Wine 8 lacks of Windows.

#ifdef AS_DLL
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(void *bytes, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T length) { return SystemFunction036(bytes, (ULONG)length); }
#else
// Nothing unwinds.
void __CxxFrameHandler3(void) { __builtin_trap(); }
int _fltused;
void *type_info_table __asm__("\"??_7type_info@@6B@\"");
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");
#endif
