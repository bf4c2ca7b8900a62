/* A stand-in for UIAutomationCore.dll. It asks for the window's provider as a screen reader
   would, and appends each event that Qt raises to the file named by %UIA_LOG%. It also lists and
   presses controls for the tour, as tests/tour/visitor.py describes. */
#include <windows.h>
#include <oleauto.h>
#include <stdio.h>
#include <string.h>

#define EXPORT __declspec(dllexport)
/* Calls a COM method by its place in the table, as MinGW has no headers for these interfaces. */
#define CALL(object, method, ...) \
    ((HRESULT(*)())(*(void ***)(object))[method])(object, ##__VA_ARGS__)

enum { QUERY_INTERFACE = 0, RELEASE = 2, NAVIGATE = 3, ACT = 3, GET_PATTERN, GET_PROPERTY_VALUE };
enum { ROOT_OBJECT = -25, NEXT_SIBLING = 1, FIRST_CHILD = 3, FOCUS_CHANGED = 20005 };
enum { INVOKE = 10000, SELECT = 10010, TOGGLE = 10015 };
enum { TYPE = 30003, NAME = 30005, ENABLED = 30010, CLASS = 30012 };
enum { BUTTON = 50000, CHECK_BOX = 50002, COMBO_BOX, EDIT, LIST_ITEM = 50007, LIST };
enum { MENU_BAR = 50010, RADIO_BUTTON = 50013, SCROLL_BAR, TAB_ITEM = 50019, TOOL_BAR = 50021 };
enum { TREE = 50023, TREE_ITEM, GRID = 50028, DATA_ITEM, WINDOW = 50032, TABLE = 50036 };
enum { MOST_ITEMS = 4 };

static const GUID SIMPLE = {
    0xd6dd68d1, 0x86fd, 0x4332, {0x86, 0x66, 0x9a, 0xbe, 0xde, 0xa2, 0xd2, 0x4c}};
static const GUID FRAGMENT = {
    0xf7063da8, 0x8359, 0x439c, {0x92, 0x97, 0xbb, 0xc5, 0x29, 0x9a, 0x7d, 0x87}};

static FILE *answer;      /* Open while a request of the tour is being served. */
static char wanted[4096]; /* The line of the control to press, if any. */

static void put_text(FILE *log, const WCHAR *text) {
    static char utf8[16384];
    utf8[0] = 0;
    if (text) WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, sizeof utf8, NULL, NULL);
    fprintf(log, " \"%s\"", utf8);
}

/* One line: the kind of event, its number, its text if it has one, and its source's name. */
static HRESULT record(const char *kind, int number, const WCHAR *text, void *provider) {
    const WCHAR *path = _wgetenv(L"UIA_LOG");
    FILE *log = path ? _wfopen(path, L"ab") : NULL;
    if (!log) return S_OK;
    VARIANT name;
    VariantInit(&name);
    CALL(provider, GET_PROPERTY_VALUE, NAME, &name);
    fprintf(log, "%s %d", kind, number);
    if (text) put_text(log, text);
    fputs(" from", log);
    put_text(log, name.vt == VT_BSTR ? name.bstrVal : NULL);
    fputc('\n', log);
    fclose(log);
    return VariantClear(&name);
}

EXPORT HRESULT UiaRaiseAutomationEvent(void *provider, int id) {
    return record(id == FOCUS_CHANGED ? "FOCUS" : "EVENT", id, NULL, provider);
}

EXPORT HRESULT UiaRaiseAutomationPropertyChangedEvent(void *provider, int id, VARIANT old,
                                                      VARIANT now) {
    return record("PROPERTY", id, now.vt == VT_BSTR ? now.bstrVal : NULL, provider);
}

EXPORT HRESULT UiaRaiseNotificationEvent(void *provider, int kind, int processing, BSTR text,
                                         BSTR activity) {
    return record("NOTIFY", processing, text, provider);
}

EXPORT BOOL UiaClientsAreListening(void) { return TRUE; }

EXPORT HRESULT UiaHostProviderFromHwnd(HWND window, void **provider) {
    *provider = NULL;
    return S_OK;
}

/* Writes a line of the answer, and returns whether it is the wanted one. */
static BOOL put_line(const char *kind, const WCHAR *name) {
    char line[sizeof wanted];
    int used = sprintf(line, "%s ", kind);
    if (name)
        WideCharToMultiByte(CP_UTF8, 0, name, -1, line + used, sizeof line - used, NULL, NULL);
    for (char *end; (end = strchr(line, '\n'));) *end = ' ';
    fprintf(answer, "%s\n", line);
    return !strcmp(line, wanted);
}

static VARIANT property(void *provider, int id) {
    VARIANT value = {0};
    CALL(provider, GET_PROPERTY_VALUE, id, &value);
    return value;
}

/* On Windows the table's cards are buttons. To the tour they are items, as on Linux. */
static int type_of(void *provider) {
    VARIANT name = property(provider, CLASS);
    BOOL is_card = name.vt == VT_BSTR && wcsstr(name.bstrVal, L"Spot");
    VariantClear(&name);
    return is_card ? LIST_ITEM : property(provider, TYPE).lVal;
}

static const char *kind_of(int type) {
    switch (type) {
    case BUTTON: return "button";
    case TAB_ITEM: return "page";
    case CHECK_BOX: case RADIO_BUTTON: return "option";
    case LIST_ITEM: case TREE_ITEM: case DATA_ITEM: return "item";
    case EDIT: return "field";
    default: return NULL;
    }
}

static void press(void *provider) {
    const int patterns[] = {INVOKE, TOGGLE, SELECT};
    void *pattern = NULL;
    for (int i = 0; i < 3 && !pattern; i++) CALL(provider, GET_PATTERN, patterns[i], &pattern);
    wanted[0] = 0;
    if (!pattern) return;
    CALL(pattern, ACT);
    CALL(pattern, RELEASE);
}

static void list_controls(void *parent, int most) {
    void *node = NULL, *next = NULL, *child;
    CALL(parent, QUERY_INTERFACE, &FRAGMENT, &node);
    if (node) CALL(node, NAVIGATE, FIRST_CHILD, &next), CALL(node, RELEASE);
    for (; (node = next) && most--; CALL(child, RELEASE), CALL(node, RELEASE)) {
        next = NULL;
        CALL(node, NAVIGATE, NEXT_SIBLING, &next);
        CALL(node, QUERY_INTERFACE, &SIMPLE, &child);
        int type = type_of(child);
        if (!property(child, ENABLED).boolVal || type == MENU_BAR || type == TOOL_BAR ||
            type == SCROLL_BAR || type == COMBO_BOX || type == WINDOW)
            continue;
        if (kind_of(type)) {
            VARIANT name = property(child, NAME);
            if (put_line(kind_of(type), name.vt == VT_BSTR ? name.bstrVal : NULL)) press(child);
            VariantClear(&name);
        } else {
            BOOL is_list = type == LIST || type == TREE || type == GRID || type == TABLE;
            list_controls(child, is_list ? MOST_ITEMS : -1);
        }
    }
}

/* Qt calls this in its own thread, where alone its controls may be touched. */
EXPORT LRESULT UiaReturnRawElementProvider(HWND window, WPARAM w, LPARAM l, void *provider) {
    if (answer && provider) list_controls(provider, -1);
    return 0;
}

static BOOL is_ours(HWND window) {
    DWORD process = 0;
    GetWindowThreadProcessId(window, &process);
    return process == GetCurrentProcessId();
}

/* The file dialog is the system's, and its controls are windows. */
static BOOL CALLBACK list_window(HWND window, LPARAM is_control) {
    WCHAR title[256];
    if (!(is_ours(window) && IsWindowVisible(window) && GetWindowTextW(window, title, 256)))
        return TRUE;
    BOOL is_active = window == GetForegroundWindow();
    put_line(is_control ? "field" : is_active ? "active" : "window", title);
    if (is_active) {
        SendMessageW(window, WM_GETOBJECT, 0, ROOT_OBJECT);
        EnumChildWindows(window, list_window, TRUE);
    }
    return TRUE;
}

static void serve_the_tour(void) {
    WCHAR request[MAX_PATH], reply[MAX_PATH];
    _snwprintf(request, MAX_PATH, L"%ls.request", _wgetenv(L"UIA_LOG"));
    _snwprintf(reply, MAX_PATH, L"%ls.answer", _wgetenv(L"UIA_LOG"));
    FILE *file = _wfopen(request, L"rbN"); /* A child that inherited it would keep it alive. */
    if (!file) return;
    wanted[fread(wanted, 1, sizeof wanted - 1, file)] = 0;
    fclose(file);
    file = answer = _wfopen(reply, L"wbN");
    EnumWindows(list_window, FALSE);
    answer = NULL;
    fclose(file);
    DeleteFileW(request);
}

/* Qt raises nothing until somebody has asked about a window. */
static DWORD WINAPI ask_each_new_window(void *unused) {
    for (HWND last = NULL;; Sleep(20)) {
        HWND window = GetForegroundWindow();
        if (is_ours(window) && window != last)
            SendMessageW(last = window, WM_GETOBJECT, 0, ROOT_OBJECT);
        if (last) serve_the_tour();
    }
}

BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved) {
    if (reason == DLL_PROCESS_ATTACH && _wgetenv(L"UIA_LOG")) {
        HMODULE self; /* The thread's code must never be unloaded. */
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                           (void *)ask_each_new_window, &self);
        SystemParametersInfoW(SPI_SETSCREENREADER, TRUE, NULL, 0);
        CreateThread(NULL, 0, ask_each_new_window, NULL, 0, NULL);
    }
    return TRUE;
}
