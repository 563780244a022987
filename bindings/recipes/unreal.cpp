// As much of Unreal as its recipe uses, and a game that loses its hero in bullet time. The engine's headers are empty.
#include <algorithm>
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#define UCLASS()
#define GENERATED_BODY() public: using Super = ACameraActor;
#define TEXT(text) text
#define UTF8_TO_TCHAR(text) text
#define UE_CLOG(condition, category, level, ...) if (condition) std::printf(__VA_ARGS__)

using uint8 = unsigned char;
enum { TG_PostPhysics };
enum class ECameraProjectionMode { Perspective, Orthographic };
namespace EEndPlayReason { enum Type { Destroyed }; }

struct FVector { FVector(double x, double y, double z) : X(x), Y(y), Z(z) {} double X, Y, Z; };
struct FVector3f { explicit FVector3f(FVector v) : X(float(v.X)), Y(float(v.Y)), Z(float(v.Z)) {} float X, Y, Z; };
struct FQuat { FQuat(double, double, double, double) {} };
struct FString { FString operator/(const char*) const { return {}; } const char* operator*() const { return ""; } };
struct APawn { FVector GetActorLocation() const { return {0, 0, 0}; } };
struct FPaths { static FString ProjectContentDir() { return {}; } };
struct FApp { static double GetDeltaTime() { return 0.01; } };

template <typename T> struct TArray : std::vector<T> {
    T* GetData() { return this->data(); }
    int Num() const { return int(this->size()); }
};

struct FFileHelper {
    static bool LoadFileToArray(TArray<uint8>& bytes, const char*) {
        const std::string toml = "orbit = {}\nzone = [{ name = 'slow', time_scale = 0.25 }]";
        bytes.assign(toml.begin(), toml.end());
        return true;
    }
};

struct FMemory {
    static void* Malloc(size_t size, size_t align) { return std::aligned_alloc(align, (size + align - 1) / align * align); }
    static void Free(void* memory) { std::free(memory); }
};

struct FMath {
    static float Max(float one, float other) { return std::max(one, other); }
    static float RadiansToDegrees(float radians) { return radians * 57.29578f; }
};

struct UGameplayStatics {
    static inline APawn* Pawn;
    static inline float Dilation = 1;
    static APawn* GetPlayerPawn(const void*, int) { return Pawn; }
    static float GetGlobalTimeDilation(const void*) { return Dilation; }
    static void SetGlobalTimeDilation(const void*, float dilation) { Dilation = dilation; }
};

struct UCameraComponent {
    float AspectRatio = 1.5f;
    void SetConstraintAspectRatio(bool) {}
    void SetProjectionMode(ECameraProjectionMode) {}
    void SetOrthoWidth(float) {}
    void SetFieldOfView(float) {}
};

struct ACameraActor {
    struct { bool bCanEverTick; int TickGroup; } PrimaryActorTick;
    UCameraComponent Component;
    UCameraComponent* GetCameraComponent() { return &Component; }
    void SetActorLocationAndRotation(FVector, FQuat) {}
    virtual void BeginPlay() {}
    virtual void Tick(float) {}
    virtual void EndPlay(EEndPlayReason::Type) {}
};

#include "GentleCamera.h"

int main() {
    APawn hero;
    AGentleCamera camera;
    camera.BeginPlay();
    for (APawn* pawn : {&hero, static_cast<APawn*>(nullptr), &hero}) {
        UGameplayStatics::Pawn = pawn;
        camera.Tick(0.01f);
        assert(UGameplayStatics::Dilation == (pawn ? 0.25f : 1));
    }
    camera.EndPlay(EEndPlayReason::Destroyed);
    assert(UGameplayStatics::Dilation == 1);
}
