#pragma once

#include "system/files.hpp"
#include "system/handle.hpp"

#include <libxml/tree.h>

#include <cstdlib>

namespace ennichi {

inline const xmlChar* xml(const char* text) { return reinterpret_cast<const xmlChar*>(text); }
inline std::string_view view_of(const xmlChar* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}
inline std::string taken(xmlChar* text) { return std::string(view_of(Handle<xmlChar, std::free>(text).get())); }

/// One element of an SVG. It is as cheap as a pointer.
struct Element {
    xmlNode* node;

    [[nodiscard]] std::string_view name() const { return view_of(node->name); }
    [[nodiscard]] std::string text() const { return taken(xmlNodeGetContent(node)); }
    /// In any namespace; empty if it is absent.
    [[nodiscard]] std::string get(const char* attribute) const { return taken(xmlGetProp(node, xml(attribute))); }
    void set(const char* attribute, const std::string& value) const {
        const xmlAttr* old = xmlHasProp(node, xml(attribute));
        xmlSetNsProp(node, old != nullptr ? old->ns : nullptr, xml(attribute), xml(value.c_str()));
    }
    void unset(const char* attribute) const { xmlUnsetProp(node, xml(attribute)); }
    void rename(const char* name) const { xmlNodeSetName(node, xml(name)); }

    /// A new last child.
    Element add(const char* name, const std::string& text = "") const {  // NOLINT(modernize-use-nodiscard)
        return {xmlNewTextChild(node, node->ns, xml(name), xml(text.c_str()))};
    }
    /// A new element, just before this one.
    Element add_before(const char* name) const {  // NOLINT(modernize-use-nodiscard)
        return {xmlAddPrevSibling(node, xmlNewDocNode(node->doc, node->ns, xml(name), nullptr))};
    }

    [[nodiscard]] std::vector<Element> children() const {
        std::vector<Element> found;
        for (xmlNode* child = xmlFirstElementChild(node); child != nullptr; child = xmlNextElementSibling(child))
            found.push_back({child});
        return found;
    }
    /// Itself and all that is within it, in the order of the file.
    [[nodiscard]] std::vector<Element> all() const {
        std::vector<Element> found, waiting{*this};
        while (!waiting.empty()) {
            found.push_back(waiting.back());
            waiting.pop_back();
            const std::vector<Element> inner = found.back().children();
            waiting.insert(waiting.end(), inner.rbegin(), inner.rend());
        }
        return found;
    }
};

/// Rewrites what librsvg would draw wrongly into what it draws as a browser does.
void mend(Element root);
/// Prints "LINE: what" for each thing that a browser would draw, and that librsvg would not even once it is mended.
void print_gaps(Element root, const fs::path& folder);

}  // namespace ennichi
